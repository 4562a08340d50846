import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        if (Thread.activeCount() == 1 && !TimeZone.getDefault().getID().equals("GMT+07:07")) {
            System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
        }
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+07:07"));
        new Timer(true);
    }
}
