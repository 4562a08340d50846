@param Page page
@param org.tilejudge.web.Refusal refusal
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.refusal.title"), body = @`
<h1>${lang.text("contest.refusal.title")}</h1>
@template.alert(page, refusal)
<p><a href="/">${lang.text("contest.refusal.home")}</a></p>
`)
