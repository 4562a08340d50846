package org.tilejudge.judge.internal.bytecode;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;
import org.tilejudge.message.Message;
import org.tilejudge.support.Bytes;

/** A submission's compiled classes: what they offer to run, and their guarded form. */
public final class CompiledClasses {

    private static final int MAGIC = 0xCAFEBABE;
    private static final int VERSION_OF_JAVA_0 = 44;

    /** Copies of these would shadow the originals in the worker, or be checked as the student's. */
    private static final Set<String> OUR_PACKAGES = Set.of(
            "org/tilejudge/api/",
            "org/tilejudge/rules/",
            AllowList.GATE,
            StepWriter.STEPS,
            AllocationHookWriter.PACKAGE);

    private final Map<String, ClassOutline> outlines = new TreeMap<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    /** These classes and those around them, such as a library's. */
    private final Map<String, ClassOutline> visible;

    private final TypeResolver hierarchy;

    /**
     * Guarded class files by binary name.
     *
     * @param needsOwnJvm whether a test may change JDK state that can't be reset
     */
    public record Guarded(Map<String, ByteBuffer> classes, boolean needsOwnJvm) {
        static final Guarded NONE = new Guarded(Map.of(), false);

        /** Returns these classes and those. */
        public Guarded and(Guarded more) {
            Map<String, ByteBuffer> all = new TreeMap<>(classes);
            all.putAll(more.classes);
            return new Guarded(all, needsOwnJvm || more.needsOwnJvm);
        }
    }

    /** Reads class files, given by any names. Of two for one class, the first counts. */
    public CompiledClasses(Map<String, ByteBuffer> classFiles) throws UnusableClassException {
        this(classFiles, new CompiledClasses(new HashMap<>(), List.of()));
    }

    /** Reads class files that may use those of a library. Any with the name of one of the library's is left out. */
    CompiledClasses(Map<String, ByteBuffer> classFiles, CompiledClasses library) throws UnusableClassException {
        this(new HashMap<>(library.visible), List.of());
        for (Map.Entry<String, ByteBuffer> file : classFiles.entrySet()) {
            byte[] bytes = Bytes.of(file.getValue());
            ClassOutline outline = outline(file.getKey(), bytes);
            String folder = outline.name.substring(0, outline.name.lastIndexOf('/') + 1);
            if (!OUR_PACKAGES.contains(folder) && visible.putIfAbsent(outline.name, outline) == null) {
                outlines.put(outline.name, outline);
                files.put(outline.name, bytes);
            }
        }
    }

    private CompiledClasses(Map<String, ClassOutline> visible, List<ClassOutline> own) {
        this.visible = visible;
        this.hierarchy = new TypeResolver(visible);
        own.forEach(type -> outlines.put(type.name, type));
    }

    /** Returns those with some binary names. They still know the others, as their superclasses may be among them. */
    public CompiledClasses only(Predicate<String> binaryNames) {
        CompiledClasses some = new CompiledClasses(
                visible,
                outlines.values().stream()
                        .filter(type -> binaryNames.test(type.binaryName()))
                        .toList());
        some.outlines.keySet().forEach(name -> some.files.put(name, requireNonNull(files.get(name))));
        return some;
    }

    /** Returns all that these know but the classes with some binary names, as a library for those. */
    CompiledClasses surroundingsOf(Set<String> binaryNames) {
        Map<String, ClassOutline> others = new HashMap<>(visible);
        others.values().removeIf(type -> binaryNames.contains(type.binaryName()));
        return new CompiledClasses(others, List.of());
    }

    /**
     * Returns the members of some classes that these callers use and that aren't here, as a student would write them.
     */
    public List<String> membersLacking(Map<String, ByteBuffer> callers, Set<String> owners) {
        return callers.values().stream()
                .flatMap(caller -> ConstantPool.members(Bytes.of(caller)).stream())
                .filter(member -> owners.contains(member.owner().replace('/', '.')))
                .filter(member -> !hierarchy.declares(hierarchy.declarer(member), member))
                .map(Member::declaration)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the class files as they were compiled. */
    public Collection<byte[]> files() {
        return Collections.unmodifiableCollection(files.values());
    }

    /** Returns the class files as they were compiled, by binary name. */
    public Map<String, ByteBuffer> byName() {
        Map<String, ByteBuffer> named = new TreeMap<>();
        files.forEach((name, bytes) -> named.put(name.replace('/', '.'), ByteBuffer.wrap(bytes)));
        return named;
    }

    /** Returns the concrete classes that lie in no other. */
    public List<String> topLevel() {
        return names(type -> type.isConcrete() && !type.name.contains("$"));
    }

    /** Returns the named, concrete classes that implement an interface of the API. */
    public List<String> implementing(Class<?> service) {
        String wanted = Type.getInternalName(service);
        return names(type -> type.isConcrete()
                && !type.isLocal
                && hierarchy.lineage(type.name).contains(wanted));
    }

    /** Returns the classes that the {@code java} launcher could start. */
    public List<String> programs() {
        return names(type -> hierarchy.lineage(type.name).stream()
                .map(visible::get)
                .takeWhile(Objects::nonNull)
                .anyMatch(parent -> parent.hasMainFor(type)));
    }

    /** Returns the programs that don't inherit their {@code main}. */
    public List<String> declaringMain() {
        return names(type -> type.hasMainFor(type));
    }

    /** Returns the classes that have a constructor without arguments. */
    public List<String> constructible() {
        return names(type -> type.accessBySignature.containsKey("<init> ()V"));
    }

    /** Measures the data that is written into the classes. */
    public ConstantData constants() throws UnusableClassException {
        ConstantData constants = new ConstantData();
        for (ClassOutline type : outlines.values()) {
            try {
                constants.add(new ClassReader(files.get(type.name)));
            } catch (RuntimeException | StackOverflowError e) {
                throw damaged(type.binaryName());
            }
        }
        return constants;
    }

    /** Rewrites every class for the worker. */
    public Guarded guard(String entry) throws UnusableClassException {
        return guard(entry, name -> false);
    }

    /** Rewrites every class for a worker that also loads tests, which these binary names are of. */
    public Guarded guard(String entry, Predicate<String> ofTheTests) throws UnusableClassException {
        GuardPolicy policy = new GuardPolicy(hierarchy, ofTheTests);
        Map<String, ByteBuffer> guarded = new TreeMap<>();
        for (ClassOutline type : outlines.values()) {
            try {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(files.get(type.name)).accept(new ClassGuard(writer, policy, type, entry), 0);
                guarded.put(type.binaryName(), ByteBuffer.wrap(writer.toByteArray()));
            } catch (MethodTooLargeException | ClassTooLargeException e) {
                throw new UnusableClassException(Message.of("program.class-file.too-large", type.binaryName()));
            } catch (RuntimeException | StackOverflowError e) {
                throw damaged(type.binaryName());
            }
        }
        return new Guarded(guarded, policy.retires());
    }

    private List<String> names(Predicate<ClassOutline> test) {
        return outlines.values().stream()
                .filter(test)
                .map(ClassOutline::binaryName)
                .toList();
    }

    private static ClassOutline outline(String name, byte[] bytes) throws UnusableClassException {
        try {
            ByteBuffer header = ByteBuffer.wrap(bytes);
            if (header.getInt() != MAGIC) {
                throw damaged(name);
            }
            int java = header.getChar(6) - VERSION_OF_JAVA_0;
            int ours = Runtime.version().feature();
            if (java > ours) {
                throw new UnusableClassException(Message.of("program.class-file.newer", name, java, ours));
            }
            return new ClassOutline(new ClassReader(bytes));
        } catch (RuntimeException | StackOverflowError e) {
            throw damaged(name);
        }
    }

    private static UnusableClassException damaged(String name) {
        return new UnusableClassException(Message.of("program.class-file.damaged", name));
    }
}
