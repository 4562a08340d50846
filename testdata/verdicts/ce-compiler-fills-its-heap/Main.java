public class Main {
    public static void main(String[] args) throws Exception {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        try { args[0] = ""; } finally {
        args[0] = ""; } } } } } } } } } } } } } } } } } } } } } } } } } } } }
    }
}
