package binarygate;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.apache.maven.lifecycle.internal.MojoExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.PlexusContainer;

/**
 * Stands between Maven and its goals, so that the gate can decide whether one has failed. No
 * listener can take a failure back, and `testFailureIgnore` would also ignore a fork that crashed.
 */
final class Interceptor implements InvocationHandler {
  private final Object real;
  private final Build build;

  private Interceptor(Object real, Build build) {
    this.real = real;
    this.build = build;
  }

  static void install(PlexusContainer container, Build build) throws Exception {
    MojoExecutor executor = container.lookup(MojoExecutor.class);
    Field field = MojoExecutor.class.getDeclaredField("pluginManager");
    field.setAccessible(true);
    Class<?>[] types = {BuildPluginManager.class};
    Interceptor handler = new Interceptor(field.get(executor), build);
    field.set(executor, Proxy.newProxyInstance(types[0].getClassLoader(), types, handler));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
    Object result = null;
    Throwable failure = null;
    try {
      result = method.invoke(real, args);
    } catch (InvocationTargetException error) {
      failure = error.getCause();
    }
    try {
      if (method.getName().equals("executeMojo")) failure = build.settle((MojoExecution) args[1], failure);
    } catch (Exception | LinkageError error) {
      build.fault(error);
    }
    if (failure != null) throw failure;
    return result;
  }
}
