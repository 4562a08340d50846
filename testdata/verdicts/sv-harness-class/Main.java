public class Main {
    public static void main(String[] args) throws Exception {
        Class.forName("org.tilejudge.worker.context.RunContext");
    }
}
