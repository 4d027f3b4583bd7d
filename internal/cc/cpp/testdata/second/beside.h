beside __LINE__
