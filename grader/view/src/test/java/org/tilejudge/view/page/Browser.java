package org.tilejudge.view.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.Alert;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/**
 * One headless Chromium for all tests. Without it they are skipped, or fail under {@code -Dtilejudge.browser=required}.
 * After each test it checks that the page asked for nothing and left no message in the console.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback {

    public static final int PHONE = 360;
    public static final int DESKTOP = 1200;

    /** Text that would run as script if a page did not escape it. */
    public static final String HOSTILE = "</title></script></svg><img src=x onerror=alert(1)>\"'&amp;";

    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Pattern REQUEST = Pattern.compile("\"Network.requestWillBeSent\"");
    private static final Pattern OUTSIDE =
            Pattern.compile("\"url\":\"(?!\"|file:|blob:|data:|chrome|http://(127\\.0\\.0\\.1|localhost):)");

    /** Selenium warns that it has no typed DevTools for this Chromium, and the tests need none. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private ChromeDriver driver;
    private Path folder;

    /** JUnit closes it when the last test is done. */
    private record Running(ChromeDriver driver) implements AutoCloseable {
        @Override
        public void close() {
            driver.quit();
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean found = chromium.isPresent() && chromedriver.isPresent();
        String reason = "the browser tests need chromium and chromedriver on PATH";
        if ("required".equals(System.getProperty("tilejudge.browser"))) {
            assertThat(found).as(reason).isTrue();
        }
        assumeTrue(found, reason);
        driver = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Running.class, key -> start(chromium.get(), chromedriver.get()), Running.class)
                .driver();
        // Under target, so that a page that failed can be looked at.
        Path pages = Files.createDirectories(Path.of("target", "pages").toAbsolutePath());
        folder =
                Files.createTempDirectory(pages, context.getRequiredTestMethod().getName());
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        prefer("prefers-color-scheme", "light");
        resize(DESKTOP);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            List<String> console = log(LogType.BROWSER);
            List<String> requests = log(LogType.PERFORMANCE).stream()
                    .filter(REQUEST.asPredicate())
                    .toList();
            assertThat(console).as("the console").isEmpty();
            assertThat(requests).as("requests").isNotEmpty().noneMatch(OUTSIDE.asPredicate());
        }
    }

    public void open(String html) throws IOException {
        open(Files.writeString(Files.createTempFile(folder, "page", ".html"), html));
    }

    public void open(Path file) {
        driver.get(file.toUri().toString());
    }

    /** Opens a page of a server that the test has started on the loopback address. */
    public void open(URI page) {
        driver.get(page.toString());
    }

    /** Opens a further tab, which the test must close, and returns a way back to it. */
    public Runnable newTab() {
        driver.switchTo().newWindow(WindowType.TAB);
        return thisTab();
    }

    /** Returns a way back to the tab that is shown. */
    public Runnable thisTab() {
        String tab = driver.getWindowHandle();
        return () -> driver.switchTo().window(tab);
    }

    public void closeTab() {
        driver.close();
    }

    public void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    public void prefer(String feature, String value) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", feature, "value", value))));
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public int count(String selector) {
        return ((Number) run("return document.querySelectorAll(arguments[0]).length", selector)).intValue();
    }

    public String text(String selector) {
        return find(selector).getText();
    }

    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Answers the question that the page has put, and returns its words. */
    public String confirm(boolean yes) {
        Alert question = driver.switchTo().alert();
        String words = question.getText();
        if (yes) {
            question.accept();
        } else {
            question.dismiss();
        }
        return words;
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    public boolean scrollsSideways() {
        return (Boolean) run("const page = document.documentElement; return page.scrollWidth > page.clientWidth");
    }

    public Path downloaded(String name) throws InterruptedException {
        Path file = folder.resolve(name);
        await(() -> file.toFile().length() > 0);
        return file;
    }

    public void await(BooleanSupplier condition) throws InterruptedException {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(end - System.nanoTime()).as("patience left").isPositive();
            Thread.sleep(20);
        }
    }

    /** Takes the console's messages, for a test that expects some. */
    public List<String> console() {
        return log(LogType.BROWSER);
    }

    private List<String> log(String type) {
        return driver.manage().logs().get(type).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Both programs are named, so that Selenium fetches neither. */
    private static Running start(File chromium, File chromedriver) {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-sync",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return new Running(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options));
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(new File(folder, program), new File(folder, program + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }
}
