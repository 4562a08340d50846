package org.tilejudge.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.CookieManager;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.tilejudge.queue.LoopbackBroker;
import org.tilejudge.support.UserFiles;

/** An nginx of the test's own on a loopback port, set up as the manual says, with a certificate that is made for it. */
final class LoopbackProxy implements AutoCloseable {

    private static final Path NGINX = Path.of("/usr/sbin/nginx");
    private static final String PASSWORD = "synthetic";

    private final Path folder;
    private final int port = LoopbackBroker.freePort();
    private final KeyStore keys;
    private Process nginx;

    LoopbackProxy(Path folder) throws Exception {
        assumeTrue(Files.exists(NGINX) || Boolean.getBoolean("tilejudge.proxy"), "this test needs Debian's nginx");
        this.folder = Files.createDirectories(folder);
        String options = "-genkeypair -alias own -keyalg EC -dname CN=localhost -ext san=ip:127.0.0.1"
                + " -keystore keys.p12 -storepass ";
        List<String> keytool = new ArrayList<>(List.of((options + PASSWORD).split(" ", -1)));
        keytool.add(
                0, Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        assertThat(new ProcessBuilder(keytool)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        keys = KeyStore.getInstance(folder.resolve("keys.p12").toFile(), PASSWORD.toCharArray());
        writePem("contest.pem", "CERTIFICATE", keys.getCertificate("own").getEncoded());
        writePem(
                "contest.key",
                "PRIVATE KEY",
                keys.getKey("own", PASSWORD.toCharArray()).getEncoded());
    }

    String url() {
        return "https://127.0.0.1:" + port;
    }

    /** Starts passing requests on to a port, and returns a client that trusts it and keeps cookies. */
    HttpClient start(int target) throws Exception {
        String server = Files.readString(Path.of("../../docs/contests.md"))
                .replaceFirst("(?s).*```nginx(.*?)```.*", "$1")
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("/etc/ssl/", "")
                .replace(":8080", ":" + target);
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(joining());
        Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid pid; events {} http { access_log off; " + temporary + server
                        + "}");
        nginx = new ProcessBuilder(NGINX.toString(), "-p", folder.toString(), "-c", "nginx.conf", "-e", "errors.txt")
                .start();
        // It writes this once it listens.
        while (!Files.exists(folder.resolve("pid"))) {
            assertThat(nginx.isAlive())
                    .as(() -> UserFiles.text(folder.resolve("errors.txt"), 1))
                    .isTrue();
            Thread.sleep(20);
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(keys);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder()
                .sslContext(tls)
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
    }

    @Override
    public void close() {
        if (nginx != null) {
            nginx.destroyForcibly().onExit().join();
        }
    }

    private void writePem(String name, String kind, byte[] content) throws IOException {
        Files.writeString(
                folder.resolve(name),
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                        .formatted(kind, Base64.getMimeEncoder().encodeToString(content)));
    }
}
