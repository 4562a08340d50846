package org.tilejudge.judge.internal.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.tilejudge.message.Message;

/** Runs a worker under {@code bwrap}, the sandbox's third layer. */
public final class Bubblewrap {

    /** What the JVM links against, and the locale that it starts in. */
    private static final List<String> SYSTEM = List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache");

    /** The tests' folder is in memory, and so ends with the worker. */
    private static final String FOLDER = "/tilejudge-test";

    /** Far above the worker's own limit on the folder, for code that has got past that. */
    private static final long FOLDER_BYTES = 512L << 20;

    /** It reads 1 where AppArmor allows user namespaces only to programs with a profile, as on Ubuntu 24.04. */
    static final Path APPARMOR_SWITCH = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private static final Pattern DENIED_IN_A_NAMESPACE = Pattern.compile("uid.map|RTM_NEWADDR");

    private static final String LOAD_APPARMOR_PROFILE = """
              sudo apt install apparmor-profiles
              sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
              sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
            """.stripTrailing();

    private final List<String> prefix;

    private Bubblewrap(List<String> prefix) {
        this.prefix = prefix;
    }

    /**
     * Finds {@code bwrap} on the path. Whether it can start shows only when it is tried.
     *
     * @throws IOException saying why there is none
     */
    static Bubblewrap find() throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new JudgeFaultException(Message.of("sandbox.bubblewrap.not-linux"));
        }
        File program = Arrays.stream(
                        requireNonNullElse(System.getenv("PATH"), "").split(":"))
                .map(folder -> new File(folder, "bwrap"))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .findFirst()
                .orElseThrow(() -> new JudgeFaultException(Message.of("sandbox.bubblewrap.missing")));
        List<String> prefix = new ArrayList<>(List.of(
                program.toString(), "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
        prefix.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
        if (canBoundTmpfs(program)) {
            prefix.addAll(List.of("--size", Long.toString(FOLDER_BYTES)));
        }
        prefix.addAll(List.of("--tmpfs", FOLDER, "--chdir", FOLDER));
        for (String path : SYSTEM) {
            prefix.addAll(List.of("--ro-bind-try", path, path));
        }
        for (Path path : jdk()) {
            prefix.addAll(readOnly(path));
        }
        return new Bubblewrap(prefix);
    }

    /** Returns a command that runs this one with these files in view, and only its folder to write to. */
    List<String> wrap(List<String> command, List<Path> files) {
        List<String> wrapped = new ArrayList<>(prefix);
        files.forEach(file -> wrapped.addAll(readOnly(file)));
        wrapped.addAll(List.of("--remount-ro", "/", "--remount-ro", "/dev", "--"));
        wrapped.addAll(command);
        return wrapped;
    }

    /** Explains what {@code bwrap} said when it failed. */
    static Message whyNoStart(Message said, Path apparmorSwitch) throws IOException {
        boolean isApparmor = DENIED_IN_A_NAMESPACE.matcher(said.english()).find()
                && Files.isReadable(apparmorSwitch)
                && Files.readAllLines(apparmorSwitch).contains("1");
        return Message.of(isApparmor ? "sandbox.bubblewrap.apparmor" : "sandbox.bubblewrap.no-start", said);
    }

    /** Returns what a user can do about the reason that it doesn't run. */
    public static Message remedyFor(Message obstacle) {
        if (obstacle.find("sandbox.bubblewrap.apparmor").isPresent()) {
            return Message.of("doctor.bubblewrap.apparmor", LOAD_APPARMOR_PROFILE);
        }
        return obstacle.find("sandbox.bubblewrap.not-linux").isPresent()
                ? Message.of("doctor.bubblewrap.not-linux")
                : Message.of("doctor.bubblewrap.remedy");
    }

    /** Versions before 0.7 can't. */
    private static boolean canBoundTmpfs(File program) throws IOException {
        Process help = new ProcessBuilder(program.toString(), "--help")
                .redirectErrorStream(true)
                .start();
        try (InputStream text = help.getInputStream()) {
            return new String(text.readAllBytes(), UTF_8).contains("--size ");
        }
    }

    /** Distributions keep a JDK's configuration under /etc, behind links. */
    private static Set<Path> jdk() throws IOException {
        Set<Path> paths = new LinkedHashSet<>(List.of(Jvm.HOME));
        for (String name : List.of(
                "conf", "conf/security/java.security", "conf/logging.properties", "lib/jvm.cfg", "lib/tzdb.dat")) {
            Path file = Jvm.HOME.resolve(name);
            if (Files.exists(file) && !file.toRealPath().startsWith(Jvm.HOME)) {
                paths.add(
                        Files.isDirectory(file)
                                ? file.toRealPath()
                                : requireNonNull(file.toRealPath().getParent()));
            }
        }
        return paths;
    }

    private static List<String> readOnly(Path path) {
        return List.of("--ro-bind", path.toString(), path.toString());
    }
}
