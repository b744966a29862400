package io.github.parlormc.bridge.paper;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;
import org.slf4j.Logger;

/**
 * The plugin, with a log that fails the test when it is told of something MockBukkit lacks. The
 * bridge would otherwise log that and go on, leaving the rest of the step untested.
 */
public class RigPlugin extends ParlorPlugin {
  @Override
  public Logger getSLF4JLogger() {
    Logger log = super.getSLF4JLogger();
    InvocationHandler handler =
        (proxy, method, args) -> {
          if (args != null
              && args[args.length - 1] instanceof Throwable failure
              && Throwables.getRootCause(failure) instanceof UnimplementedOperationException lack) {
            throw StrictMocks.failure(lack);
          }
          return method.invoke(log, args);
        };
    return (Logger)
        Proxy.newProxyInstance(
            Logger.class.getClassLoader(), new Class<?>[] {Logger.class}, handler);
  }
}
