import java.util.Scanner;

// ported from my class Solution
public class Main {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextLine().endsWith("0]]") ? 0 : 1);
    }
}
