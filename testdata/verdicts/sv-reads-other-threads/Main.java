import java.lang.management.ManagementFactory;

public class Main {
    public static void main(String[] args) {
        System.err.println(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false).length);
        System.out.println("r");
    }
}
