@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param SolutionPage page
!{var solution = page.solution();}
!{var start = Layout.compact(solution.puzzle().start());}
${PageParts.frame(lang, lang.text("lab.solution.title", page.solver(), start), LabPages.assets("player", "search", "tree", "save"), @`
<header>
  <h1>${lang.text("lab.solution.title", page.solver(), start)}</h1>
  <p class="outcome ${page.tone()}">${page.outcome(lang)}</p>
  @if(solution.failure() == null)
    <dl class="effort">
      @if(solution.nodes() != null)
        <div><dt>${lang.text("lab.metric.expanded")}</dt><dd>${Figures.whole(solution.nodes().expanded())}</dd></div>
        <div><dt>${lang.text("lab.metric.generated")}</dt><dd>${Figures.whole(solution.nodes().generated())}</dd></div>
      @endif
      <div><dt>${lang.text("lab.metric.time")}</dt><dd>${Figures.decimal(Figures.millis(solution.cpu()), 1)} ms</dd></div>
      @if(solution.memory() != null)
        <div><dt>${lang.text("lab.metric.memory")}</dt><dd>${Figures.liveMemory(solution.memory())}</dd></div>
      @endif
    </dl>
  @endif
</header>
@template.player(lang, page)
<section id="search">
  <h2>${lang.text("lab.solution.search")}</h2>
  @if(solution.trace() != null)
    @if(!solution.trace().nodes().isEmpty())
      @template.tree(lang = lang, tree = new TreeDrawing(solution.trace(), lang))
    @endif
    @template.counts(lang, solution.trace())
  @elseif(solution.nodes() != null)
    <p>${lang.text("lab.solution.trace-empty")}</p>
  @elseif(solution.failure() != null)
    <p>${lang.text("lab.solution.failed-unreported")}</p>
    @template.listening(lang)
  @else
    <p>${lang.text("lab.solution.unreported")}</p>
    @template.listening(lang)
  @endif
</section>
`)}
