package io.github.parlormc.bridge.paper;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;

/**
 * Fails a test that reaches something MockBukkit lacks, which JUnit would report as skipped, and
 * takes the mock server down after each test. JUnit applies it to every test of this module.
 */
public final class StrictMocks implements InvocationInterceptor, AfterEachCallback {
  @Override
  public void interceptBeforeEachMethod(
      Invocation<@Nullable Void> call,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    strictly(call);
  }

  @Override
  public void interceptTestMethod(
      Invocation<@Nullable Void> call,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    strictly(call);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<@Nullable Void> call,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    strictly(call);
  }

  @Override
  public <T extends @Nullable Object> T interceptTestFactoryMethod(
      Invocation<T> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    return strictly(call);
  }

  @Override
  public void interceptDynamicTest(
      Invocation<@Nullable Void> call, DynamicTestInvocationContext test, ExtensionContext context)
      throws Throwable {
    strictly(call);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<@Nullable Void> call,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    strictly(call);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    MockBukkit.unmock();
  }

  private static <T extends @Nullable Object> T strictly(Invocation<T> call) throws Throwable {
    try {
      return call.proceed();
    } catch (UnimplementedOperationException e) {
      throw failure(e);
    }
  }

  static AssertionError failure(UnimplementedOperationException lack) {
    return new AssertionError("MockBukkit lacks this; add it to a subclass of the mock", lack);
  }
}
