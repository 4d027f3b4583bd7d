#pragma once
#include <stdio.h>
#include <stdlib.h>

void *memalign(size_t __alignment, size_t __size);
