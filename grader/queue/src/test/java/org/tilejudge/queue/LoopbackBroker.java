package org.tilejudge.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.Connection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Assumptions;
import org.tilejudge.support.UserFiles;

/**
 * A RabbitMQ of the test's own, on free ports of loopback. Without Debian's {@code rabbitmq-server}, the test is
 * skipped.
 */
public final class LoopbackBroker implements AutoCloseable {
    private static final Path SERVER = Path.of("/usr/lib/rabbitmq/bin/rabbitmq-server");

    private final Path folder;
    private final int port = freePort();
    private final int mapperPort = freePort();
    private final Process mapper;
    private Process server;

    public LoopbackBroker(Path folder) throws IOException, InterruptedException {
        Assumptions.assumeTrue(
                Files.exists(SERVER) || Boolean.getBoolean("tilejudge.broker"),
                "skipped: this test needs Debian's rabbitmq-server");
        this.folder = Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("rabbitmq.conf"),
                "listeners.tcp.1 = 127.0.0.1:" + port
                        + "\ndistribution.listener.interface = 127.0.0.1\ndisk_free_limit.absolute = 1MB\n");
        // Left to itself, the server would start a port mapper that listens everywhere and outlives it.
        mapper = new ProcessBuilder("epmd", "-address", "127.0.0.1", "-port", Integer.toString(mapperPort)).start();
        start();
    }

    public String url() {
        return "amqp://guest:guest@127.0.0.1:" + port;
    }

    /** Kills it without warning, and starts it again on the same data. */
    public void restart() throws IOException, InterruptedException {
        kill(server);
        start();
    }

    @Override
    public void close() {
        kill(server);
        kill(mapper);
    }

    private void start() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(SERVER.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output.txt").toFile());
        Map<String, String> environment = builder.environment();
        environment.putAll(Map.of(
                "HOME",
                folder.toString(),
                "ERL_EPMD_PORT",
                Integer.toString(mapperPort),
                "RABBITMQ_NODENAME",
                "tilejudge@localhost",
                "RABBITMQ_DIST_PORT",
                Integer.toString(freePort()),
                "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS",
                "-start_epmd false +sbwt none +sbwtdcpu none +sbwtdio none"));
        Map.of(
                        "CONFIG_FILE",
                        "rabbitmq.conf",
                        "CONF_ENV_FILE",
                        "none",
                        "ENABLED_PLUGINS_FILE",
                        "plugins",
                        "MNESIA_BASE",
                        "data",
                        "LOG_BASE",
                        "log")
                .forEach((name, file) ->
                        environment.put("RABBITMQ_" + name, folder.resolve(file).toString()));
        server = builder.start();
        while (!answers()) {
            assertThat(server.isAlive())
                    .as(() -> UserFiles.text(folder.resolve("output.txt"), 8))
                    .isTrue();
            Thread.sleep(200);
        }
    }

    private boolean answers() {
        try (Connection connection = new Broker(url(), null).connect()) {
            return connection.isOpen();
        } catch (IOException | TimeoutException notYet) {
            return false;
        }
    }

    private static void kill(Process process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
