package org.tilejudge.worker.junit;

import java.lang.reflect.Method;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Lets factories make their tests, and runs none of those. */
public final class SkipBodies implements InvocationInterceptor {
    /** JUnit makes one. */
    public SkipBodies() {}

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
        test.skip();
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
        test.skip();
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> test, DynamicTestInvocationContext executable, ExtensionContext context) {
        test.skip();
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> setUp, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        if (AnnotationSupport.isAnnotated(context.getTestMethod(), TestFactory.class)) {
            setUp.proceed();
        } else {
            setUp.skip();
        }
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> tearDown, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
        tearDown.skip();
    }

    @Override
    public void interceptAfterAllMethod(
            Invocation<Void> tearDown, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
        tearDown.skip();
    }
}
