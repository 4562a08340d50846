import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // 广度优先搜索
        /* 读入棋盘*/
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
