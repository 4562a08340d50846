@param String words
@param String brief
<small data-brief="${brief}"><span class="long">${words}</span></small>