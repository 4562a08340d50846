package org.tilejudge.start;

/** The jar's entry point. It is compiled for Java 8, so that a Java that is too old or has no compiler can be told so. */
public final class Start {
    private Start() {}

    /** Hands over to the commands. */
    public static void main(String[] args) throws ReflectiveOperationException {
        boolean tooOld = Double.parseDouble(System.getProperty("java.specification.version")) < 17;
        if (tooOld || ClassLoader.getSystemResource("com/sun/tools/javac/Main.class") == null) {
            String advice = "install a JDK, 17 or later, and set JAVA_HOME to it";
            String fault = tooOld ? "is too old" : "has no compiler";
            System.err.println("tilejudge: the Java in " + System.getProperty("java.home") + " " + fault + "; " + advice);
            if (java.util.Arrays.asList(args).contains("--json")) {
                System.out.println("{ \"schema\": 1, \"error\": \"this Java " + fault + "; " + advice + "\" }");
            }
            System.exit(2);
        }
        Class.forName("org.tilejudge.cli.Main").getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
