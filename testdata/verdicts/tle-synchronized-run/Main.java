public class Main extends Thread {
    @Override
    public synchronized void run() {
        while (true) {
            java.util.concurrent.locks.LockSupport.park();
        }
    }

    public static void main(String[] args) throws Exception {
        new Main().start();
    }
}
