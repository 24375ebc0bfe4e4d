<h1>What shall we play?</h1>
