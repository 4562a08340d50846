import java.util.Scanner;

// It takes the x for a number.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cell = 0; cell < 9; cell++) System.err.println(in.nextInt());
    }
}
