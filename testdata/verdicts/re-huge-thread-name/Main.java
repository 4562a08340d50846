public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(() -> args[0].length(), "x".repeat(2_000_000)).start();
    }
}
