@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param PairPage page
!{String names = PairPage.names(page.lead(), lang);}
${PageParts.frame(lang, names, CoursePages.assets("similar"), @`
<header>
  <h1>${names}</h1>
  <p>
    ${lang.translate(Figures.percent(page.lead().share()) + " of the shorter is in the longer.")}
    ${lang.say("Marked lines are alike apart from names and comments; a line's number leads to its twin. This is a lead to read, and has changed no mark.")}
  </p>
</header>
<div class="sides">
  @template.listings(page.lead().first().toString(), "a", page.first(), "b", page.second())
  @template.listings(PairPage.secondName(page.lead(), lang), "b", page.second(), "a", page.first())
</div>
`)}
