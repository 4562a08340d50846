@param Page page
@param org.tilejudge.contest.model.Announcement said
<p class="outcome news"><span class="note">${page.time(said.time())}</span> <span class="lines">${said.text()}</span></p>
