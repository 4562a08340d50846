package org.tilejudge.judge.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A slip of spelling in the list would forbid honest code, or fail to forbid, and say nothing. */
class AllowListTest {

    private static final Set<String> NOT_IN_EVERY_JDK = Set.of(
            "java/lang/Compiler",
            "java/lang/IO",
            "java/util/concurrent/StructuredTaskScope",
            "java/lang/ScopedValue",
            "java/lang/StableValue",
            "java/lang/Thread$Builder",
            "java/lang/Thread$Builder$OfPlatform",
            "java/lang/reflect/AccessFlag",
            "java/lang/reflect/ClassFileFormatVersion",
            "java/security/AsymmetricKey",
            "accessFlags",
            "forPrimitiveName",
            "isTerminal",
            "ofPlatform",
            "ofVirtual",
            "stackSize",
            "startVirtualThread",
            "threadId",
            "transferTo",
            "isVirtual",
            "newVirtualThreadPerTaskExecutor");

    @Test
    void everyListedClassExists() {
        assertThat(AllowList.SHIPPED.scopes().keySet())
                .filteredOn(type -> !type.endsWith("*") && !NOT_IN_EVERY_JDK.contains(type))
                .allSatisfy(
                        type -> assertThat(TypeResolver.library(type)).as(type).isPresent());
    }

    @Test
    void everyListedMemberIsDeclaredByItsClass() {
        AllowList.SHIPPED.members().forEach((type, named) -> {
            List<String> declared = members(type)
                    .map(member -> member.isConstructor() ? "new" : member.name())
                    .toList();
            assertThat(named.keySet().stream().map(name -> name.replaceFirst("\\(.*", "")))
                    .as(type)
                    .allMatch(name -> declared.contains(name) || NOT_IN_EVERY_JDK.contains(name));
        });
    }

    @Test
    void everyRedirectedMemberHasItsStandIn() throws ClassNotFoundException {
        List<Member> members = AllowList.SHIPPED.members().keySet().stream()
                .flatMap(AllowListTest::members)
                .toList();
        for (Member member : members) {
            if (AllowList.SHIPPED.ruleFor(member) instanceof Rule.Redirect redirect) {
                List<String> offered = declared(Class.forName(redirect.gate().replace('/', '.')))
                        .map(Member::signature)
                        .toList();
                String type = member.owner().substring(member.owner().lastIndexOf('/') + 1);
                assertThat(offered)
                        .containsAnyOf(
                                member.signature(),
                                member.signature().replace("(", "(L" + member.owner() + ";"),
                                member.signature()
                                        .replace("<init>", "new" + type)
                                        .replace(")V", ")L" + member.owner() + ";"));
            }
        }
    }

    /** A filter that has no overload for an argument's type would let it pass in silence. */
    @Test
    void everyPathOfAFilteredMemberIsFiltered() {
        Pattern risky =
                Pattern.compile("java\\.(io\\.File|nio\\.file\\.(Path|OpenOption..|attribute\\.FileAttribute..))");
        List<Member> members = AllowList.SHIPPED.members().keySet().stream()
                .flatMap(AllowListTest::members)
                .toList();
        for (Member member : members) {
            if (AllowList.SHIPPED.ruleFor(member) instanceof Rule.Filter rule) {
                int opcode = member.owner().matches(".*/(Files|Logger|LogManager)")
                        ? Opcodes.INVOKESTATIC
                        : Opcodes.INVOKEVIRTUAL;
                ArgumentFilter filter = ArgumentFilter.of(rule, member, opcode);
                List<Type> arguments = filter.arguments();
                assertThat(IntStream.range(0, arguments.size()).boxed().toList())
                        .as(member.declaration())
                        .anyMatch(filter::filters)
                        .allMatch(index -> filter.filters(index)
                                || !risky.matcher(arguments.get(index).getClassName())
                                        .matches());
            }
        }
    }

    /** A new JDK may add an overload or a class to an open package, and this is where it would show. */
    @Test
    void nothingAllowedOpensAFileALoaderOrALookup() throws IOException {
        Pattern door = Pattern.compile("\\([^)]*Ljava/(io/File|nio/file/Path|net/URL);|"
                + "Ljava/(lang/ClassLoader|lang/invoke/[\\w$]+|lang/Module);|"
                + "\\)Ljava/(security/Provider|lang/reflect/(Method|Field|Constructor|GenericDeclaration));");
        Set<String> harmless = Set.of(
                "new File",
                "RecordComponent.getAccessor",
                "File.compareTo",
                "FileFilter.accept",
                "FilenameFilter.accept",
                "PathMatcher.matches",
                "Path.compareTo",
                "Path.startsWith",
                "Path.endsWith",
                "Path.resolve",
                "Path.resolveSibling",
                "Path.relativize",
                "Class.componentType",
                "Class.arrayType",
                "Class.getModule",
                "Package.isSealed",
                "MethodHandles.lookup",
                "MethodHandles.publicLookup");
        Stream<String> doors = JdkClassesTest.publicClasses().stream()
                .flatMap(AllowListTest::members)
                .filter(member -> door.matcher(member.descriptor()).find())
                .filter(member -> !member.label().matches("(String|Integer|Long|Float|Double).resolveConstantDesc"))
                .filter(member -> new GuardPolicy.Ruling(AllowList.SHIPPED.ruleFor(member), member).letsPass())
                .map(Member::label);
        assertThat(doors).isSubsetOf(harmless);
    }

    private static Stream<Member> members(String type) {
        return TypeResolver.library(type).filter(found -> Modifier.isPublic(found.getModifiers())).stream()
                .flatMap(AllowListTest::declared);
    }

    private static Stream<Member> declared(Class<?> type) {
        String owner = Type.getInternalName(type);
        return Stream.of(
                        Arrays.stream(type.getDeclaredConstructors())
                                .filter(made -> (made.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                                .map(made ->
                                        new Member(owner, Member.CONSTRUCTOR, Type.getConstructorDescriptor(made))),
                        Arrays.stream(type.getMethods())
                                .filter(method -> method.getDeclaringClass() == type)
                                .map(method -> new Member(owner, method.getName(), Type.getMethodDescriptor(method))),
                        Arrays.stream(type.getFields())
                                .map(field -> new Member(owner, field.getName(), Type.getDescriptor(field.getType()))))
                .flatMap(Function.identity());
    }
}
