import java.util.*;

// It keeps the boards that it has seen in a list.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = in.nextLine().replace(" ", "");
        List<String> seen = new ArrayList<>();
        List<String> layer = Collections.singletonList(start);
        int moves = 0;
        for (; !layer.isEmpty() && !layer.contains("12345678x"); moves++) {
            List<String> next = new ArrayList<>();
            for (String s : layer) {
                int x = s.indexOf('x');
                for (int y = 0; y < 9; y++) {
                    if (Math.abs(x / 3 - y / 3) + Math.abs(x % 3 - y % 3) != 1) continue;
                    char[] c = s.toCharArray();
                    c[x] = c[y];
                    c[y] = 'x';
                    String t = new String(c);
                    if (!seen.contains(t) && seen.add(t)) next.add(t);
                }
            }
            layer = next;
        }
        System.out.println(layer.isEmpty() ? -1 : moves);
    }
}
