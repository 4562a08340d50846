@param Page page
@param org.tilejudge.contest.model.Announcement announcement
<p class="outcome news"><span class="note">${page.time(announcement.time())}</span> <span class="lines">${announcement.text()}</span></p>
