package binarygate;

import java.io.File;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** One execution of a plug-in's goal in one module. Its settings can change until it has begun. */
final class Goal {
  final MavenProject project;
  final MojoExecution mojo;
  /** What finds it again in another attempt, if it is a goal that passes judgement on tests. */
  String key;
  private final ExecutionEvent event;

  Goal(ExecutionEvent event) {
    this.event = event;
    project = event.getProject();
    mojo = event.getMojoExecution();
  }

  static String id(MavenProject project, String plugin, String execution) {
    return project.getGroupId() + ":" + project.getArtifactId() + " " + plugin + "@" + execution;
  }

  String id() {
    return id(project, mojo.getArtifactId(), mojo.getExecutionId());
  }

  String name() {
    return mojo.getArtifactId() + ":" + mojo.getGoal();
  }

  boolean runsTests() {
    return name().matches("maven-surefire-plugin:test|maven-failsafe-plugin:integration-test");
  }

  /** Empty if it is not set. */
  String get(String parameter) throws Exception {
    Xpp3Dom node = mojo.getConfiguration().getChild(parameter);
    if (node == null) return "";
    PluginParameterExpressionEvaluator evaluator =
        new PluginParameterExpressionEvaluator(event.getSession(), mojo);
    Object value = evaluator.evaluate(node.getValue());
    if (value == null) value = evaluator.evaluate(node.getAttribute("default-value"));
    return value == null ? "" : value.toString();
  }

  File file(String parameter) throws Exception {
    return project.getBasedir().toPath().resolve(get(parameter)).toFile();
  }

  /** Sets a parameter, or an entry of one, if this version of the plug-in has it. */
  void set(String value, String... path) {
    if (!mojo.getMojoDescriptor().getParameterMap().containsKey(path[0])) return;
    Xpp3Dom settings = mojo.getConfiguration();
    Xpp3Dom node = settings;
    for (String name : path) {
      if (node.getChild(name) == null) node.addChild(new Xpp3Dom(name));
      node = node.getChild(name);
    }
    node.setValue(value);
    mojo.setConfiguration(settings);
  }
}
