/*
typed: [<start>, <goal>]
answer: blank-moves
*/
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        System.out.println("请输入初始状态（从左到右，从上到下）：");
        String from = Search.nine(in);
        System.out.println("请输入目标状态：");
        List<String> path = Search.path(from, Search.nine(in));
        if (path == null) System.out.println("此问题无解！");
        else System.out.println("移动步骤如下：" + String.join("→", Search.moves(path, "上", "下", "左", "右")));
    }
}
