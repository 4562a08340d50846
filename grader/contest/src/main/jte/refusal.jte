@param Page page
@param org.tilejudge.contest.model.Refusal refusal
@template.frame(page = page, title = page.say("That didn't work"), body = @`
<h1>${page.say("That didn't work")}</h1>
@template.alert(page, refusal)
<p><a href="/">${page.say("To the first page")}</a></p>
`)
