public class Main extends Thread {
    public static void main(String[] args) throws Exception {
        Main.getAllStackTraces();
    }
}
