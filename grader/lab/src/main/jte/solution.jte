@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param SolutionPage page
!{var solution = page.solution();}
!{var start = Layout.compact(solution.puzzle().start());}
${PageParts.frame(lang, lang.say("{0} on {1}", page.solver(), start), LabPages.assets("player", "search"), @`
<header>
  <h1>${lang.say("{0} on {1}", page.solver(), start)}</h1>
  <p class="outcome ${page.tone()}">${page.outcome(lang)}</p>
  @if(solution.failure() == null)
    <dl class="effort">
      @if(solution.nodes() != null)
        <div><dt>${lang.say("Nodes expanded")}</dt><dd>${Figures.whole(solution.nodes().expanded())}</dd></div>
        <div><dt>${lang.say("Nodes generated")}</dt><dd>${Figures.whole(solution.nodes().generated())}</dd></div>
      @endif
      <div><dt>${lang.say("Processor time")}</dt><dd>${Figures.decimal(Figures.millis(solution.cpu()), 1)} ms</dd></div>
      <div><dt>${lang.say("Memory")}</dt><dd>${Figures.memory(solution.memory())}</dd></div>
    </dl>
  @endif
</header>
@template.player(lang, page)
<section id="search">
  <h2>${lang.say("The search")}</h2>
  @if(solution.trace() != null)
    @if(!solution.trace().nodes().isEmpty())
      @template.tree(lang = lang, tree = new TreeDrawing(solution.trace()), page = page)
    @endif
    @template.counts(lang, solution.trace())
  @elseif(solution.nodes() != null)
    <p>${lang.say("The solver counted its nodes, but the second run, which traces them, gave nothing to draw.")}</p>
  @elseif(solution.failure() != null)
    <p>${lang.say("The solver failed without reporting any of its search.")}</p>
    @template.listening(lang)
  @else
    <p>${lang.say("The solver reported nothing about its search.")}</p>
    @template.listening(lang)
  @endif
</section>
`)}
