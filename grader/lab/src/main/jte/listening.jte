@import org.tilejudge.message.Language
@param Language lang
<p>
  ${lang.text("lab.listening.how")}
  ${lang.text("lab.listening.never-scored")}
</p>
<pre class="scroll" tabindex="0" role="region" aria-label="${lang.text("lab.listening.example")}"><code>// In solve(Board start, Board goal, SearchListener listener), for each node taken:
listener.expanded(() -&gt; board, depth);
for (Move move : board.moves()) {
    Board next = board.move(move);
    if (seen.add(next)) {
        listener.generated(() -&gt; next, depth + 1, depth + 1); // depth, then f
    }
}</code></pre>
<p>
  ${lang.text("lab.listening.deepening")}
</p>
