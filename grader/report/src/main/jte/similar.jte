@import org.tilejudge.report.Figures
@param PairPage page
!{String names = page.lead().first() + " and " + page.secondName();}
@template.frame(title = names, assets = Assets.of("similar"), body = @`
<header>
  <h1>${names}</h1>
  <p>
    ${Figures.percent(page.lead().share())} of the shorter is in the longer. Marked lines are alike apart from names and
    comments; a line's number leads to its twin. This is a lead to read, and has changed no mark.
  </p>
</header>
<div class="sides">
  @template.listings(page.lead().first().toString(), "a", page.first(), "b", page.second())
  @template.listings(page.secondName(), "b", page.second(), "a", page.first())
</div>
`)
