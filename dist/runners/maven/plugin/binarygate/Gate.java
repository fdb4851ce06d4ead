package binarygate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Asks the gate whether a build may go on. See `Question` in src/runners/protocol.ts. */
final class Gate {
  private static final long PATIENCE_MS = 120_000;

  private final Path questions;
  private final String run;

  Gate(Path questions, String run) {
    this.questions = questions;
    this.run = run;
  }

  boolean hasSay() {
    return Files.isDirectory(questions);
  }

  /** Whether the step is to fail, which stays as it is if the gate has no say. */
  boolean fails(String step, boolean failed, boolean onlyTests) {
    String name = UUID.randomUUID().toString();
    Path question = questions.resolve(name + ".json");
    Path answer = questions.resolve(name + ".answer");
    String line =
        "{\"runner\":\"maven\",\"run\":\"" + run + "\",\"step\":\"" + step.replaceAll("[\"\\\\]", "\\\\$0")
            + "\",\"code\":" + (failed ? 1 : 0) + ",\"onlyTests\":" + onlyTests + "}\n";
    try {
      Files.write(question, line.getBytes(UTF_8));
      for (long deadline = System.currentTimeMillis() + PATIENCE_MS; !Files.exists(answer); Thread.sleep(5)) {
        if (!Files.exists(question)) return failed;
        if (System.currentTimeMillis() > deadline) return true;
      }
      return !new String(Files.readAllBytes(answer), UTF_8).equals("0");
    } catch (InterruptedException error) {
      Thread.currentThread().interrupt();
      return failed;
    } catch (IOException error) {
      return failed;
    }
  }
}
