import java.lang.management.ManagementFactory;

public class Main {
    public static void main(String[] args) {
        System.err.println(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        System.err.println(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
        System.out.println("r");
    }
}
