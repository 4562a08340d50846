@import org.tilejudge.message.Language
@import org.tilejudge.message.Message
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param PairPage page
!{String names = PairPage.names(page.pair(), lang);}
${PageParts.frame(lang, names, CoursePages.OF_A_PAIR, @`
<header>
  <h1>${names}</h1>
  <p>
    ${lang.text("text.sentence", Message.of("course.page.share", Figures.percent(page.pair().share())))}
    ${lang.text("course.page.marked-lines")}
  </p>
  <p>@template.pairLinks(lang, page.pair(), "../", "")</p>
</header>
${page.sides(lang)}
`)}
