import java.util.Scanner;

public class Solution {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextLine().endsWith("0]]") ? 0 : 1);
    }
}
