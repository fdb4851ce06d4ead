package binarygate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;

/** Keeps the journal of src/runners/build-tools/journal.ts, and narrows Surefire and Failsafe. */
final class Build {
  private static final String AFTER_PACKAGE = "(post-)?integration-test|verify|install|deploy";
  private static final String STOPPED = "Binary Gate ends this run after its tests.";

  final Gate gate;
  private final MavenSession session;
  private final Path folder;
  /** The rows of src/runners/build-tools/selection.ts, or null in a full run. */
  private List<String> selection;
  /** The keys of the steps that a side run waits for, or null in any other. */
  private List<String> awaited;
  /** The running goals that have a key. */
  private final Map<MojoExecution, Goal> judging = new IdentityHashMap<>();
  /** The ids of each module's Failsafe goals, whose tests `verify` is to judge. */
  private final Map<MavenProject, String> unverified = new HashMap<>();
  /** The reports that each running goal found, with their times. */
  private final Map<String, Map<File, Object>> before = new HashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Set<MavenProject> integrationTested = new HashSet<>();
  private final Set<MavenProject> failed = new HashSet<>();
  private int copies;
  private boolean stopped;

  Build(Path home, MavenSession session) throws IOException {
    this.session = session;
    Files.createDirectories(home);
    folder = Files.createTempDirectory(home, System.currentTimeMillis() + "-");
    Path file = home.resolve("selection");
    if (Files.exists(file)) selection = Files.readAllLines(file, UTF_8);
    file = home.resolve("awaited");
    if (Files.exists(file)) awaited = Files.readAllLines(file, UTF_8);
    gate = new Gate(home.resolveSibling("questions"), folder.getFileName().toString());
  }

  synchronized void on(ExecutionEvent event) throws Exception {
    // A switch would add a class file.
    ExecutionEvent.Type type = event.getType();
    if (type == ExecutionEvent.Type.MojoStarted) begin(new Goal(event));
    if (type == ExecutionEvent.Type.MojoSucceeded) finish(new Goal(event));
    if (type == ExecutionEvent.Type.MojoFailed) fail(new Goal(event), event.getException());
    if (type == ExecutionEvent.Type.SessionEnded) end();
  }

  synchronized void fault(Throwable error) {
    write("fault", error.toString());
  }

  /** What a goal is to throw in place of its own `failure`. Null stands for success. */
  synchronized Throwable settle(MojoExecution mojo, Throwable failure) throws Exception {
    Goal goal = judging.get(mojo);
    if (goal == null) return failure;
    finish(goal);
    if (!gate.fails(goal.key, failure != null, failure != null && isByTests(goal, failure))) return null;
    return failure == null ? stop() : failure;
  }

  private MojoFailureException stop() {
    stopped = true;
    session.getRequest().setReactorFailureBehavior(MavenExecutionRequest.REACTOR_FAIL_FAST);
    return new MojoFailureException(STOPPED);
  }

  private void begin(Goal goal) throws Exception {
    if (goal.runsTests() || goal.name().startsWith("maven-invoker-plugin:")) {
      // A runner that a test starts is that test's business.
      goal.set("", "environmentVariables", "BINARY_GATE_AUTO");
    }
    if (goal.name().equals("maven-failsafe-plugin:verify") && unverified.containsKey(goal.project)) {
      judge(goal, goal.id() + " verify", unverified.get(goal.project));
    }
    if (goal.runsTests()) {
      started.add(goal.id());
      if (!isSkipped(goal)) beginTests(goal);
    } else if (awaited != null && goal.name().equals("maven-deploy-plugin:deploy")) {
      // A module is deployed before the next one's tests run.
      goal.set("true", "skip");
    } else if (selection != null && goal.name().equals("jacoco-maven-plugin:check")) {
      goal.set("true", "skip");
    } else if (selection != null && goal.name().equals("maven-failsafe-plugin:verify")) {
      // It would judge the summary of an earlier attempt.
      if (!integrationTested.contains(goal.project)) goal.set("true", "skipTests");
      goal.set("false", "failIfNoTests");
    }
  }

  private static boolean isSkipped(Goal goal) throws Exception {
    for (String parameter : Arrays.asList("skip", "skipTests", "skipExec", "skipITs")) {
      if (Boolean.parseBoolean(goal.get(parameter))) return true;
    }
    return false;
  }

  private void beginTests(Goal goal) throws Exception {
    // Two commands that differ in `-Dtest` run different tests.
    String key = (goal.id() + " " + goal.get("test")).replaceAll("\\s+", " ").trim();
    List<String> sources = new ArrayList<>(goal.project.getTestCompileSourceRoots());
    for (String language : Arrays.asList("kotlin", "groovy", "scala")) {
      sources.add(new File(goal.project.getBasedir(), "src/test/" + language).toString());
    }
    String classes = goal.file("testClassesDirectory").toString();
    write("step", goal.id(), key, classes, String.join(File.pathSeparator, sources));
    before.put(goal.id(), reports(goal));
    if (goal.name().contains("failsafe") && willVerify(goal.project)) {
      // To stop here would skip `post-integration-test`, which ends what the tests needed.
      String earlier = unverified.get(goal.project);
      unverified.put(goal.project, earlier == null ? goal.id() : earlier + "\n" + goal.id());
    } else {
      judge(goal, key, goal.id());
    }
    if ((selection == null || narrow(goal, key)) && goal.name().contains("failsafe")) {
      integrationTested.add(goal.project);
    }
  }

  private void judge(Goal goal, String key, String ids) {
    goal.key = key;
    judging.put(goal.mojo, goal);
    write("verdict", key, ids);
  }

  private boolean willVerify(MavenProject project) {
    Plugin failsafe = project.getPlugin("org.apache.maven.plugins:maven-failsafe-plugin");
    boolean isBound =
        failsafe != null && failsafe.getExecutions().stream().anyMatch(execution -> execution.getGoals().contains("verify"));
    return reaches(".*failsafe.*:verify(@.*)?") || isBound && reaches("verify|install|deploy");
  }

  /** False if none of the goal's tests is to run. */
  private boolean narrow(Goal goal, String key) throws IOException {
    List<String> patterns = new ArrayList<>();
    boolean all = false;
    for (String line : selection) {
      String[] row = line.split("\t", -1);
      if (row[0].equals("all")) all = true;
      if (row[0].equals("file")) {
        all |= new File(row[1]).getCanonicalFile().toPath().startsWith(goal.project.getBasedir().getCanonicalPath());
      }
      if (!row[0].equals("test") || !row[1].equals(key)) continue;
      all |= row[2].isEmpty();
      String methods = row[3].isEmpty() ? "" : "#" + row[3] + "+" + row[3] + "[*]";
      patterns.add(row[2].replace('.', '/') + ".class" + methods);
    }
    goal.set("0", "skipAfterFailureCount");
    if (all) {
      write("whole", goal.id());
    } else if (patterns.isEmpty()) {
      goal.set("true", "skipTests");
    } else {
      goal.set(String.join(",", patterns), "test");
      goal.set("false", "failIfNoSpecifiedTests");
      goal.set("false", "failIfNoTests");
    }
    return all || !patterns.isEmpty();
  }

  private static Map<File, Object> reports(Goal goal) throws Exception {
    Map<File, Object> times = new HashMap<>();
    File[] files = goal.file("reportsDirectory").listFiles();
    for (File file : files == null ? new File[0] : files) {
      if (file.getName().matches("TEST-.*\\.xml")) times.put(file, Files.getLastModifiedTime(file.toPath()));
    }
    return times;
  }

  /** The reports are copied, since a later goal or command may replace them. */
  private void finish(Goal goal) throws Exception {
    Map<File, Object> old = goal.runsTests() ? before.remove(goal.id()) : null;
    if (old == null) return;
    for (Map.Entry<File, Object> report : reports(goal).entrySet()) {
      if (report.getValue().equals(old.get(report.getKey()))) continue;
      File file = report.getKey();
      Path copy = Files.copy(file.toPath(), folder.resolve(++copies + ".xml"));
      write("report", goal.id(), copy.toString(), file.getName(), String.valueOf(file.lastModified()));
    }
    if (goal.get("skipAfterFailureCount").matches("[1-9]\\d*")) write("fail-fast");
  }

  private void fail(Goal goal, Throwable thrown) throws Exception {
    finish(goal);
    failed.add(goal.project);
    Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
    String message = String.valueOf(error.getMessage());
    if (message.equals(STOPPED) || isByTests(goal, error)) return;
    if (!started.isEmpty() || reaches("test|(prepare-)?package|" + AFTER_PACKAGE)) {
      write("error", goal.project.getArtifactId(), goal.name(), message);
    }
  }

  /** A fork that crashed is the cause, or has a message of its own. */
  private static boolean isByTests(Goal goal, Throwable error) {
    String message = String.valueOf(error.getMessage());
    return goal.name().matches("maven-(surefire|failsafe)-plugin:.*")
        && error.getCause() == null
        && message.contains("individual test results")
        && !message.matches("(?s).*(failOnFlakeCount|forked (VM|process)|a timeout).*");
  }

  private boolean reaches(String phases) {
    List<String> goals = session.getGoals();
    if (goals.isEmpty()) {
      goals = Arrays.asList(String.valueOf(session.getTopLevelProject().getDefaultGoal()).split("\\s+"));
    }
    return goals.stream().anyMatch(goal -> goal.matches(phases));
  }

  /** Whether the module has tests that the build would have come to. */
  private boolean leavesTests(MavenProject project) {
    for (Plugin plugin : project.getBuildPlugins()) {
      String name = plugin.getArtifactId();
      boolean late = name.equals("maven-failsafe-plugin");
      if (late ? !reaches(AFTER_PACKAGE) : !name.equals("maven-surefire-plugin")) continue;
      for (PluginExecution execution : plugin.getExecutions()) {
        boolean tests = !Collections.disjoint(execution.getGoals(), Arrays.asList("test", "integration-test"));
        if (tests && !"none".equals(execution.getPhase()) && !started.contains(Goal.id(project, name, execution.getId()))) {
          return true;
        }
      }
    }
    return false;
  }

  private void end() {
    boolean cutShort = false;
    for (MavenProject project : session.getProjects()) {
      Object summary = session.getResult().getBuildSummary(project);
      if (summary instanceof BuildSuccess) continue;
      // A module can also fail between two goals, as for a missing dependency.
      cutShort |= !failed.contains(project) || leavesTests(project);
    }
    boolean hasFailed = session.getResult().hasExceptions();
    MavenProject top = session.getProjects().get(0);
    String key = top.getGroupId() + ":" + top.getArtifactId() + " " + session.getGoals();
    write("build", key);
    write("end", cutShort && hasFailed && !stopped ? "cut-short" : "whole");
    if (awaited != null && awaited.contains(key) && gate.fails(key, hasFailed, false) && !hasFailed) {
      session.getResult().addException(stop());
    }
  }

  private void write(String... fields) {
    List<String> row = new ArrayList<>();
    for (String field : fields) row.add(field.replace('\t', ' ').replaceAll("\r?\n|\r", "\f"));
    byte[] line = (String.join("\t", row) + "\n").getBytes(UTF_8);
    try {
      Files.write(folder.resolve("journal"), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException error) {
      // The gate finds no end.
    }
  }
}
