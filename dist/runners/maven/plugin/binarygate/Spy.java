// Maven loads only compiled extensions, so the .class files are kept beside their sources.
// After a change, run `bash .ci/compile-maven-plugin`. A test fails if they are stale.
package binarygate;

import java.nio.file.Paths;
import org.apache.maven.eventspy.AbstractEventSpy;
import org.apache.maven.execution.ExecutionEvent;
import org.codehaus.plexus.PlexusContainer;

/** Hands Maven's events to the build's journal, and keeps our own faults from Maven. */
public final class Spy extends AbstractEventSpy {
  private Object container;
  private Build build;

  @Override
  public void init(Context context) {
    container = context.getData().get("plexus");
  }

  @Override
  public synchronized void onEvent(Object any) {
    String directory = System.getenv("BINARY_GATE_AUTO");
    if (!(any instanceof ExecutionEvent) || directory == null || directory.isEmpty()) return;
    ExecutionEvent event = (ExecutionEvent) any;
    try {
      if (event.getType() == ExecutionEvent.Type.SessionStarted) {
        build = new Build(Paths.get(directory, "maven"), event.getSession());
        if (build.gate.hasSay()) Interceptor.install((PlexusContainer) container, build);
      } else if (build != null) {
        build.on(event);
      }
    } catch (Exception | LinkageError error) {
      if (build != null) build.fault(error);
    }
  }
}
