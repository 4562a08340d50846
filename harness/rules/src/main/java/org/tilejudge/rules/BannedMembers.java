package org.tilejudge.rules;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import java.util.List;
import java.util.Optional;

/** The members of the JDK that each {@link Ban} covers. */
final class BannedMembers {

    /** Each prefix is matched against text such as {@code java.io.PrintWriter#<init>(java.lang.String,}. */
    private record Group(Ban ban, List<String> prefixes) {}

    /** Members that a prefix below would take in. */
    private static final List<String> HARMLESS = List.of(
            "java.io.File#separator",
            "java.io.File#pathSeparator",
            "java.io.FileInputStream#<init>(java.io.FileDescriptor,",
            "java.io.FileOutputStream#<init>(java.io.FileDescriptor,",
            "java.io.FileReader#<init>(java.io.FileDescriptor,",
            "java.io.FileWriter#<init>(java.io.FileDescriptor,",
            // The only way to make a generic array.
            "java.lang.reflect.Array#",
            // Opens what getResource found. Any other URL must be made first, and that is banned.
            "java.net.URL#openStream(",
            "java.net.URLDecoder#",
            "java.net.URLEncoder#");

    private static final List<Group> GROUPS = List.of(
            group(
                    Ban.STDOUT,
                    "java.lang.System#out",
                    "java.lang.System#setOut(",
                    "java.lang.System#console(",
                    "java.lang.IO#print",
                    "java.io.FileDescriptor#out"),
            group(
                    Ban.FILES,
                    "java.io.File#",
                    "java.io.FileInputStream#<init>",
                    "java.io.FileOutputStream#<init>",
                    "java.io.FileReader#<init>",
                    "java.io.FileWriter#<init>",
                    "java.io.RandomAccessFile#",
                    "java.io.PrintStream#<init>(java.lang.String,",
                    "java.io.PrintWriter#<init>(java.lang.String,",
                    "java.util.Formatter#<init>(java.lang.String,",
                    "java.nio.file.",
                    "java.nio.channels.FileChannel#",
                    "java.nio.channels.AsynchronousFileChannel#",
                    "java.util.jar.JarFile#",
                    "java.util.zip.ZipFile#",
                    "java.util.logging.FileHandler#",
                    "java.util.prefs."),
            group(
                    Ban.PROCESSES,
                    "java.lang.Process#",
                    "java.lang.ProcessBuilder",
                    "java.lang.ProcessHandle",
                    "java.lang.Runtime#exec("),
            group(
                    Ban.REFLECTION,
                    "java.lang.Class#forName(",
                    "java.lang.Class#newInstance(",
                    "java.lang.Class#getConstructor",
                    "java.lang.Class#getDeclared",
                    "java.lang.Class#getField",
                    "java.lang.Class#getMethod",
                    "java.lang.Class#getRecordComponents(",
                    "java.lang.ClassLoader#<init>",
                    "java.lang.ClassLoader#loadClass(",
                    "java.lang.invoke.MethodHandle#",
                    "java.lang.invoke.MethodHandles#privateLookupIn(",
                    "java.lang.invoke.MethodHandles$Lookup#define",
                    "java.lang.invoke.MethodHandles$Lookup#find",
                    "java.lang.reflect.",
                    "java.net.URLClassLoader#",
                    "sun.misc.Unsafe#",
                    "sun.reflect."),
            group(
                    Ban.NETWORK,
                    "java.net.",
                    "javax.net.",
                    "java.rmi.",
                    "com.sun.net.",
                    "java.nio.channels.SocketChannel#",
                    "java.nio.channels.ServerSocketChannel#",
                    "java.nio.channels.DatagramChannel#",
                    "java.nio.channels.AsynchronousSocketChannel#",
                    "java.nio.channels.AsynchronousServerSocketChannel#"));

    private BannedMembers() {}

    static Optional<Ban> banOn(AccessTarget target) {
        String member = text(target);
        if (target.getOwner().getName().endsWith("Exception") || startsWithAny(member, HARMLESS)) {
            return Optional.empty();
        }
        for (Group group : GROUPS) {
            if (startsWithAny(member, group.prefixes())) {
                return Optional.of(group.ban());
            }
        }
        return Optional.empty();
    }

    private static String text(AccessTarget target) {
        return target.getOwner().getName() + "#"
                + (target instanceof CodeUnitAccessTarget call ? Hierarchy.signature(call) : target.getName());
    }

    private static boolean startsWithAny(String text, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (text.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static Group group(Ban ban, String... prefixes) {
        return new Group(ban, List.of(prefixes));
    }
}
