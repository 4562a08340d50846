@import org.tilejudge.formats.Layout
@import org.tilejudge.report.Figures
@param SolutionPage page
!{var solution = page.solution();}
!{var start = Layout.compact(solution.puzzle().start());}
@template.frame(title = page.solver() + " on " + start, assets = Assets.of("player", "search"), body = @`
<header>
  <h1><bdi>${page.solver()}</bdi> on ${start}</h1>
  <p class="outcome ${page.tone()}">${page.outcome()}</p>
  @if(solution.failure() == null)
    <dl class="effort">
      @if(solution.nodes() != null)
        <div><dt>Nodes expanded</dt><dd>${Figures.whole(solution.nodes().expanded())}</dd></div>
        <div><dt>Nodes generated</dt><dd>${Figures.whole(solution.nodes().generated())}</dd></div>
      @endif
      <div><dt>Processor time</dt><dd>${Figures.decimal(Figures.millis(solution.cpu()), 1)} ms</dd></div>
      <div><dt>Memory</dt><dd>${Figures.memory(solution.memory())}</dd></div>
    </dl>
  @endif
</header>
@template.player(page)
<section id="search">
  <h2>The search</h2>
  @if(solution.trace() != null)
    @if(!solution.trace().nodes().isEmpty())
      @template.tree(tree = new TreeDrawing(solution.trace()), page = page)
    @endif
    @template.counts(solution.trace())
  @elseif(solution.nodes() != null)
    <p>The solver counted its nodes, but the second run, which traces them, gave nothing to draw.</p>
  @elseif(solution.failure() != null)
    <p>The solver failed without reporting any of its search.</p>
    @template.listening()
  @else
    <p>The solver reported nothing about its search.</p>
    @template.listening()
  @endif
</section>
`)
