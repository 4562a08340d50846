@import org.tilejudge.message.Language
@import org.tilejudge.message.Message
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param PairPage page
!{String names = PairPage.names(page.pair(), lang);}
${PageParts.frame(lang, names, CoursePages.assets("similar"), @`
<header>
  <h1>${names}</h1>
  <p>
    ${lang.text("text.sentence", Message.of("course.page.share", Figures.percent(page.pair().share())))}
    ${lang.text("course.page.marked-lines")}
  </p>
</header>
<div class="sides">
  @template.listings(page.pair().first().toString(), "a", page.first(), "b", page.second())
  @template.listings(PairPage.secondName(page.pair(), lang), "b", page.second(), "a", page.first())
</div>
`)}
