@import org.tilejudge.message.Language
@param Language lang
<p>
  ${lang.say("To have a search drawn here, override the solve method of Solver that takes a SearchListener, and tell the listener what you do.")}
  ${lang.say("What you report is shown and never scored.")}
</p>
<pre class="scroll" tabindex="0" role="region" aria-label="${lang.say("Example code")}"><code>// In solve(Board start, Board goal, SearchListener listener), for each node taken:
listener.expanded(() -&gt; board, depth);
for (Move move : board.moves()) {
    Board next = board.move(move);
    if (seen.add(next)) {
        listener.generated(() -&gt; next, depth + 1, depth + 1); // depth, then f
    }
}</code></pre>
<p>
  ${lang.say("A deepening search also calls round(limit) each time it starts again, and pruned for a node that it drops.")}
</p>
