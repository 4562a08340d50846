package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilejudge.api.Heuristic;
import org.tilejudge.api.Solver;

/**
 * Finds the code that can run when the judge makes a Solver or Heuristic and calls it. This is rapid type analysis: a
 * virtual call leads only into classes that reached code makes objects of. ArchUnit counts a lambda's body as part of
 * the method that it is written in.
 */
final class SolverReachability {

    private record VirtualCall(JavaClass receiver, String signature) {}

    private final JavaClasses classes;
    private final Set<JavaCodeUnit> reached = new HashSet<>();
    private final Deque<JavaCodeUnit> pending = new ArrayDeque<>();
    private final Set<VirtualCall> calls = new HashSet<>();
    private final Set<JavaClass> madeByJudge = new HashSet<>();
    private final Set<JavaClass> madeByCode = new HashSet<>();
    private final Set<JavaClass> passedToLibrary = new HashSet<>();

    private SolverReachability(JavaClasses classes) {
        this.classes = classes;
    }

    static Set<JavaCodeUnit> fromSolvers(JavaClasses classes) {
        SolverReachability reach = new SolverReachability(classes);
        for (JavaClass type : classes) {
            reach.enter(type, Solver.class);
            reach.enter(type, Heuristic.class);
        }
        while (!reach.pending.isEmpty()) {
            for (JavaAccess<?> access : reach.pending.remove().getAccessesFromSelf()) {
                reach.follow(access);
            }
        }
        return reach.reached;
    }

    private void enter(JavaClass type, Class<?> kind) {
        if (Hierarchy.isNamedImplementation(type, kind)) {
            madeByJudge.add(type);
            type.tryGetConstructor().ifPresent(this::reach);
            callBack(type, kind.getName());
        }
    }

    private void follow(JavaAccess<?> access) {
        if (!(access.getTarget() instanceof CodeUnitAccessTarget target)) {
            access.getTarget().resolveMember().ifPresent(field -> initialise(field.getOwner()));
            return;
        }
        if (!isSubmitted(target.getOwner())) {
            target.getRawParameterTypes().forEach(this::passToLibrary);
        }
        if (!target.getName().equals(JavaConstructor.CONSTRUCTOR_NAME)) {
            call(access.getOriginOwner(), new VirtualCall(target.getOwner(), Hierarchy.signature(target)));
        } else if (isSubmitted(target.getOwner())) {
            target.resolveMember().ifPresent(this::reach);
            if (!isThisOrSuper(access)) {
                make(target.getOwner());
            }
        }
    }

    private void call(JavaClass caller, VirtualCall call) {
        for (JavaMethod method : Hierarchy.implementations(call.receiver(), call.signature())) {
            boolean bound = method.getModifiers().contains(JavaModifier.STATIC)
                    || method.getModifiers().contains(JavaModifier.PRIVATE);
            if (bound) {
                reach(method);
                return;
            }
            // ArchUnit shows neither which calls go through super nor which interfaces have lambdas for objects.
            if (call.receiver().isInterface() || isSuperclass(call.receiver(), caller)) {
                reach(method);
            }
        }
        if (calls.add(call)) {
            madeByJudge.forEach(type -> dispatch(call, type));
            madeByCode.forEach(type -> dispatch(call, type));
        }
    }

    /** A new object can get every call seen so far, and the JDK may call whatever it overrides. */
    private void make(JavaClass type) {
        if (madeByCode.add(type)) {
            calls.forEach(call -> dispatch(call, type));
            for (JavaClass ancestor : type.getAllClassesSelfIsAssignableTo()) {
                if (!isSubmitted(ancestor)) {
                    callBack(type, ancestor.getName());
                }
            }
        }
    }

    /** A Solver may be a Runnable only for its demo's sake, so the JDK calls it only if it is given a Runnable. */
    private void passToLibrary(JavaClass parameter) {
        if (passedToLibrary.add(parameter)) {
            for (JavaClass type : madeByJudge) {
                if (type.isAssignableTo(parameter.getName())) {
                    callBack(type, parameter.getName());
                }
            }
        }
    }

    private void callBack(JavaClass type, String libraryType) {
        for (String signature : Hierarchy.callbacks(libraryType)) {
            Hierarchy.implementations(type, signature).forEach(this::reach);
        }
    }

    private void dispatch(VirtualCall call, JavaClass type) {
        if (type.isAssignableTo(call.receiver().getName())) {
            Hierarchy.implementations(type, call.signature()).forEach(this::reach);
        }
    }

    private void reach(JavaCodeUnit unit) {
        if (isSubmitted(unit.getOwner()) && reached.add(unit)) {
            pending.add(unit);
            initialise(unit.getOwner());
        }
    }

    private void initialise(JavaClass type) {
        for (JavaClass ancestor : type.getClassHierarchy()) {
            ancestor.getStaticInitializer().ifPresent(this::reach);
        }
    }

    private boolean isSubmitted(JavaClass type) {
        return classes.contain(type.getName());
    }

    /** A constructor has just one {@code this(...)} or {@code super(...)}, so a lone candidate makes no new object. */
    private static boolean isThisOrSuper(JavaAccess<?> access) {
        JavaClass owner = access.getOriginOwner();
        List<JavaConstructorCall> candidates = access.getOrigin().getConstructorCallsFromSelf().stream()
                .filter(call -> call.getTargetOwner().equals(owner) || isSuperclass(call.getTargetOwner(), owner))
                .toList();
        return access.getOrigin().isConstructor() && candidates.equals(List.of(access));
    }

    private static boolean isSuperclass(JavaClass candidate, JavaClass type) {
        return type.getRawSuperclass().filter(candidate::equals).isPresent();
    }
}
