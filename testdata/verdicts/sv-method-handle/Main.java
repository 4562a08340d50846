public class Main {
    public static void main(String[] args) throws Exception {
        java.lang.invoke.MethodHandles.lookup().findStatic(System.class, "exit", null);
    }
}
