public class Main {
    public static void main(String[] args) {
        System.err.println("开始，求解；"); // 调试（可删）
        System.out.println(1)；
    }
}
