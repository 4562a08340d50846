package 搜索;

import java.util.*;

public class 八数码 {
    public static void main(String[] args) throws Exception {
        System.out.println(new Scanner(System.in).nextLine().endsWith("x") ? 0 : 1);
    }
}
