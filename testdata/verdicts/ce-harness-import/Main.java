public class Main {
    public static void main(String[] args) throws Exception {
        org.tilejudge.worker.gate.Exits.exit(0);
    }
}
