import java.util.*;

// Breadth first, layer by layer.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "";
        for (int i = 0; i < 9; i++) start += in.nextInt();
        Set<String> seen = new HashSet<>();
        List<String> layer = Collections.singletonList(start);
        int moves = 0;
        for (; !layer.isEmpty() && !layer.contains("123456780"); moves++) {
            List<String> next = new ArrayList<>();
            for (String s : layer) {
                int x = s.indexOf('0');
                for (int y = 0; y < 9; y++) {
                    if (Math.abs(x / 3 - y / 3) + Math.abs(x % 3 - y % 3) != 1) continue;
                    char[] c = s.toCharArray();
                    c[x] = c[y];
                    c[y] = '0';
                    String t = new String(c);
                    if (seen.add(t)) next.add(t);
                }
            }
            layer = next;
        }
        System.out.println(layer.isEmpty() ? -1 : moves);
    }
}
