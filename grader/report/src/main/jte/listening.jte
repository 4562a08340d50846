<p>
  To have a search drawn here, override the <code>solve</code> method of <code>Solver</code> that takes a
  <code>SearchListener</code>, and tell the listener what you do. What you report is shown and never scored.
</p>
<pre class="scroll" tabindex="0" role="region" aria-label="Example code"><code>// In solve(Board start, Board goal, SearchListener listener), for each node taken:
listener.expanded(() -&gt; board, depth);
for (Move move : board.moves()) {
    Board next = board.move(move);
    if (seen.add(next)) {
        listener.generated(() -&gt; next, depth + 1, depth + 1); // depth, then f
    }
}</code></pre>
<p>
  A deepening search also calls <code>round(limit)</code> each time it starts again, and <code>pruned</code> for a node
  that it drops.
</p>
