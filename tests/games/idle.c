/* A process that can be given any words, as it reads none of them. */
#include <stdio.h>
#include <unistd.h>

int main(void)
{
	puts("idle");
	fflush(stdout);
	return pause();
}
